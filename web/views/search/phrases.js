// The sentences of Search. Those about the searches come from the engine.

import { phrasebook } from '../../lib/language.js';

export const PHRASES = /** @type {const} */ ({
  tree: ['Positions tried', '살펴본 배치'],
  visited: ['Visited', '방문한 배치'],
  depth: ['Depth', '깊이'],
  path: ['Path', '현재 경로'],
  best: ['Best so far', '최고 기록'],
  none: ['none', '없음'],
  playOn: ['Play from here', '여기서부터 직접 풀기'],
  saveTree: ['Save the tree as a picture', '트리를 그림으로 저장'],
  partOfTree: [
    'Only a part of the tree fits. +N is how many positions are left out at that depth.',
    '트리의 일부만 그렸습니다. +N은 그 깊이에서 생략한 배치의 수입니다.',
  ],
  attempts: ['Attempts that beat the best so far', '최고 기록을 넘은 시도'],
  attempt: ['Attempt {number}', '{number}번째 시도'],
  attemptOpening: ['{attempt}. Result: {score}', '{attempt}입니다. 결과: {score}'],
  bestScore: ['{score} · best', '{score} · 최고'],
  fails: ['fails', '실패'],
  keyAlong: ['In the tree: previous or next position at this depth', '트리에서: 같은 깊이의 옆 배치로'],
  keyAcross: ['In the tree: to the parent or a child', '트리에서: 부모 / 자식 배치로'],
  keyPlayOn: ['In the tree: play from here', '트리에서: 여기서부터 직접 풀기'],
});

export const say = phrasebook(PHRASES);
