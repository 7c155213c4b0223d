// The sentences of the dialog that goes to a step or a turn.

export const PHRASES = /** @type {const} */ ({
  goTo: ['Go to a step or turn', '단계나 턴으로 이동'],
  goToStep: ['Go to a step', '단계로 이동'],
  step: ['Step ({least}–{most})', '단계 ({least}~{most})'],
  turn: ['End of turn ({least}–{most})', '턴이 끝난 뒤 ({least}~{most})'],
  go: ['Go', '이동'],
});
