export interface Winnable {
  won(): boolean;
  lost(): boolean;
  stillPlaying(): boolean;
}
