import java.util.Random;
import java.util.Scanner;

/** Usage: Student KIND [MISTAKE]. It opens a new Scanner for each line, so it loses input that arrives all at once. */
public class Student {
  static String mistake;

  static String read() {
    return new Scanner(System.in).nextLine().replace(" ", "");
  }

  static int[] score(String secret, String guess) {
    int exact = 0, inexact = 0;
    boolean[] used = new boolean[secret.length()];
    String seen = "";
    for (int i = 0; i < used.length; i++) {
      used[i] = secret.charAt(i) == guess.charAt(i);
      if (used[i]) exact++;
    }
    for (int i = 0; i < used.length; i++) {
      if (secret.charAt(i) == guess.charAt(i)) continue;
      if (mistake.equals("counted-once") && seen.indexOf(guess.charAt(i)) >= 0) continue;
      seen += guess.charAt(i);
      for (int j = 0; j < used.length; j++) {
        if (used[j] || secret.charAt(j) != guess.charAt(i)) continue;
        inexact++;
        if (mistake.equals("counted-twice")) continue;
        used[j] = true;
        break;
      }
    }
    if (mistake.equals("swapped")) return new int[] {inexact, exact};
    return new int[] {exact, mistake.equals("includes-exact") ? exact + inexact : inexact};
  }

  static void scorer() {
    while (true) {
      System.out.print("Enter 2 codes: ");
      String both = read();
      int[] counts = score(both.substring(0, both.length() / 2), both.substring(both.length() / 2));
      System.out.println(counts[0] + " in the right place and " + counts[1] + " in the wrong place");
    }
  }

  static void game() {
    String secret = "";
    for (int i = 0; i < 4; i++) secret += 1 + new Random().nextInt(6);
    int turns = 0;
    boolean won = false;
    while (!won && turns < 10) {
      System.out.println("Enter 4 digits from 1 to 6:");
      String guess = read();
      int[] counts = score(secret, guess);
      System.out.println("Feedback: " + "X".repeat(counts[0]) + "O".repeat(counts[1]));
      won = guess.equals(secret);
      turns++;
    }
    boolean lost = mistake.equals("last-guess") ? turns == 10 : !won;
    System.out.println(lost ? "Game over. The code was " + secret : "You cracked it!");
  }

  static void classic() {
    System.out.print("1=easy, 2=hard? ");
    String[] secrets = (read().equals("1") ? "RGBW PRWY WBYP" : "RGBR PRPY WWYP").split(" ");
    System.out.print("\nPuzzle num? ");
    String secret = secrets[Integer.parseInt(read()) - 1];
    System.out.println();
    int turns = 0;
    boolean won = false;
    while (!won && turns < 10) {
      System.out.print("Guess? ");
      String guess = read();
      int[] counts = score(secret, guess);
      String format = mistake.equals("layout") ? "%n%d %d -> %s%n" : "%n%20d %d --> %s%n";
      System.out.printf(format, counts[0] + counts[1], counts[0], guess.replaceAll(".", "$0 "));
      won = guess.equals(secret);
      turns++;
    }
    boolean lost = mistake.equals("last-guess") ? turns == 10 : !won;
    System.out.println(lost ? "Sorry, you lost" : "Congratulations!");
  }

  static void bot() {
    java.util.List<String> codes = new java.util.ArrayList<>();
    for (int n = 1111; n <= 6666; n++) if (("" + n).matches("[1-6]+")) codes.add("" + n);
    while (true) {
      String guess = codes.get(new Random().nextInt(codes.size()));
      System.out.print("My guess is " + guess + ".\nWhite pegs: ");
      int inexact = Integer.parseInt(read());
      System.out.print("Black pegs: ");
      int exact = Integer.parseInt(read());
      if (exact == 4) break;
      codes.removeIf(code -> score(code, guess)[0] != exact || score(code, guess)[1] != inexact);
    }
    System.out.print("Play again? (y/n) ");
    read();
  }

  public static void main(String[] args) throws Exception {
    mistake = args.length > 1 ? args[1] : "";
    Student.class.getDeclaredMethod(args[0]).invoke(null);
  }
}
