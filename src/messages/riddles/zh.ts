// The Chinese sentences of riddles, written by a language model. They match those of `en.ts` in this folder.
import type { RiddleMessages } from './en.js';

const PIECE = { color: '颜色', digit: '数字', symbol: '符号' };
const NUMBERS = [...'零一两三四五六'];

export const RIDDLES_IN_CHINESE: RiddleMessages = {
  board: {
    turn: () => '你的答案？',
    lastGuess: '',
    won: () => '解开了！',
    resigned: (code) => `答案是 ${code}。`,
    playAgain: '下一题',
    resignHelp: '放弃这道题',
    breaksClue: ({ row }) => `这个答案与第 ${row} 行矛盾。`,
  },

  task: '只有一个密码符合所有行。',
  lockTask: (digits, highest) => `打开密码锁：${digits} 位数字，从 0 到 ${highest}。`,
  withRule: (task, rule) => `${task}${rule}。`,
  lockClue({ exact, inexact }) {
    const inPlace = `${NUMBERS[exact]}个数字正确且位置正确`;
    const misplaced = `${NUMBERS[inexact]}个数字正确但位置不对`;
    if (exact === 0) return inexact === 0 ? '没有一个数字正确' : misplaced;
    return inexact === 0 ? inPlace : `${inPlace}，另有${misplaced}`;
  },
  dailyRiddle: (date) => `每日推理题 ${date}`,
  kind: (level, pegs, colors) => `${level}，${pegs} × ${colors}`,
  pencilMarks: '笔记',
  crossOut: '划掉每一位不可能的选项：',
  marksHelp: (piece) =>
    `表格的每一行对应密码的一位。点选一个${PIECE[piece]}即可划掉，再点一次即可恢复。提示会给出你的笔记中还缺少的下一步。`,
  wrongMark: (peg) => `你在第 ${peg} 位的笔记划掉了正确答案。`,
  allMarked: '你的笔记只剩下一个密码，它就是答案。',
  wouldScore: (code, row, would, actual) =>
    `如果密码是 ${code}，第 ${row} 行应为 ${would}，但实际是 ${actual}。`,
  wouldSay: (code, row, clue) => `如果密码是 ${code}，第 ${row} 行应为：${clue}。`,
  summary: (time, hints, wrongAnswers) => `用时 ${time}，提示 ${hints} 次，答错 ${wrongAnswers} 次。`,
  solution: '分步解答',

  new: '新题',
  newRiddle: '新的推理题',
  level: '难度',
  levels: { easy: '简单', medium: '中等', hard: '困难' },
  levelMeans: {
    easy: '每一步只需看一行。',
    medium: '有一两步需要同时看几行。',
    hard: '至少有三步需要同时看几行。',
  },
  styles: { pegs: '棋子', lock: '密码锁' },
  tooSmall: '这个棋盘太小，出不了该难度的题。',
  link: '链接',
  linkHelp: '链接会打开同一道题，不会泄露答案。',
  localLink: '它只能在本机打开。',
  badLink: '这个链接没有对应的推理题，可能不完整。',

  notSaved: (cause) => `这道题未能保存：${cause}。`,
  notRead: (cause) => `无法读取已保存的推理题：${cause}。`,
  unreadable: (count) => `有 ${count} 道已保存的推理题无法读取。没有删除任何内容。`,
  noneFinished: '还没有做完的推理题。',
  allRiddles: '全部推理题',
  dailyRiddles: '每日推理题',
  played: '已玩',
  solved: '已解开',
  unaided: '独立解开',
  bestTime: '最佳用时',
  playingTime: '总用时',
  unaidedMeans: '独立解开是指不用提示且一次答对。只有这样才计入最佳用时。',
};
