// The sentences of Play. Those about the game come from the engine.

import { phrasebook } from '../../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  title: ['Your game', '내 풀이'],
  opening: ['Use the keys or the buttons, or swipe the board.', '방향키나 버튼을 누르거나, 보드를 밀어 보세요.'],
  undo: ['Undo', '무르기'],
  redo: ['Redo', '다시 두기'],
  restart: ['Restart', '처음부터'],
  hint: ['Hint', '힌트'],
  prospects: ['Show where each move leads', '각 방향의 결과 미리 보기'],
  path: ['Path', '경로'],
  pathHint: ['Type a path: {moves}', '경로 입력: {moves}'],
  tryPath: ['Try', '실행'],
  pathVerdict: ['At the end of this path: {verdict}', '이 경로의 결과: {verdict}'],
  pathCut: ['“{path}”: {why}. It was played up to there.', '“{path}”: {why}. 게임이 끝나는 곳까지만 실행했습니다.'],
  earlier: ['Earlier games', '이전 풀이'],
  keyHint: ['Play the best move', '가장 좋은 방향으로 이동'],
});

export const say = phrasebook(PHRASES);
