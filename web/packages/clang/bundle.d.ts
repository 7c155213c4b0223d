export * from '@yowasp/clang';
export const runClang: import('@yowasp/clang').Command;
