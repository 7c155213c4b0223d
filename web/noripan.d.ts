/** A warning or an error in the input. Positions count from 1, in code points of the text as given. */
export interface Note {
  code: string;
  message: string;
  line: number;
  column: number;
}

export interface Case {
  problem: string;
  /** The case as the judge would give it. */
  input: string;
  /** The judge's output, without a final newline. It may have many lines, or be empty. */
  output: string;
  /** The answer that the text gives for this case: `''` for an empty output, and null if it gives none. */
  expected: string | null;
  notes: Note[];
}

/** A row and a column, counted from 0. */
export type Cell = [row: number, column: number];

/** A cell, and then the piece's own numbers. */
export type Piece = [row: number, column: number, ...numbers: number[]];

/** A state as data. The manual's list of problems gives each problem's keys. A grid is a list of rows. */
export type Board = Record<string, number | number[] | number[][] | Cell | Piece[]>;

export interface Step {
  /** Counts from 0. */
  index: number;
  /** Counts from 1. */
  turn: number;
  /** A tilt (`L`, `R`, `U`, `D`), the number of the piece that moves, or a short id of what was done. */
  move: string;
  /** What happened, in a sentence. */
  text: string;
  /** The state after the step, as text. */
  state: string;
  /** The same state as data. */
  board: Board;
}

/** What every method rejects with. The line and column are set for an error in the input. */
export interface NoripanError extends Error {
  code: string;
  line?: number;
  column?: number;
  /** Every error in the input. */
  errors: Note[];
  /** The valid cases of the same input. */
  cases: Case[];
  /** For a bug report: what the platform or the engine's runtime said, if anything. */
  cause?: unknown;
}

export interface LanguageOptions {
  /** `ko` or a tag such as `ko-KR` for Korean. Default: English. */
  lang?: string;
}

export interface InputOptions extends LanguageOptions {
  /** Text, or the bytes of a file in UTF-8, UTF-16 or CP949. */
  input: string | Uint8Array;
  /** Default: the problem that the text names by number or title, or else 13460 or 17837. */
  problem?: string | number;
}

export interface StepsOptions extends InputOptions {
  /** The index of the first step. Default: 0. */
  from?: number;
  /** Default: all the rest. */
  count?: number;
}

export interface GenerateOptions extends LanguageOptions {
  problem: string | number;
  /** A whole number from 0. Default: a random one. */
  seed?: number;
  /** The number that the output is to start with. Default: any. */
  answer?: number | string;
}

export interface Noripan {
  problems(options?: LanguageOptions): Promise<{ problems: { id: string; title: string }[] }>;
  /** Answers every case in the input. */
  solve(options: InputOptions): Promise<{ cases: Case[] }>;
  /** Returns the steps that solve the first case in the input. */
  steps(options: StepsOptions): Promise<{ total: number; steps: Step[] }>;
  /** Makes an input inside the judge's limits. */
  generate(options: GenerateOptions): Promise<{ input: string }>;
  /** Stops the engine. Calls that are still waiting, and later ones, reject. */
  close(): void;
}

/** Starts an engine in a worker of its own. */
export function load(): Promise<Noripan>;
