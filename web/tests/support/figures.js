// What the benchmarks print: rows of the table in docs/performance.md.

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const milliseconds = (time) => `${Math.round(time)} ms`;

/** A figure with a goal also says whether it met it. */
export function printRow(what, measured, goal = '', met = false) {
  console.log(`| ${what} | ${measured} | ${goal && `${goal}: ${met ? 'met' : '**missed**'}`} |`);
}

/** As a reporter, this leaves standard output to the rows. */
export default class {
  onStdOut = (chunk) => process.stdout.write(chunk);
  onStdErr = (chunk) => process.stderr.write(chunk);
  onError = (error) => console.error(error.stack ?? error.message);
  onTestEnd = (_, { errors }) => errors.forEach(this.onError);
}
