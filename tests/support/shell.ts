import { execFileSync } from 'node:child_process';

/** The arguments that bash would hand to rsctl, for each of these command lines. */
export function argvsFromShell(lines) {
  const script = `rsctl() { printf '%s\\0' "$#" "$@"; }\n${lines.join('\n')}\n`;
  const words = execFileSync('bash', ['--norc'], { input: script, encoding: 'utf8' })
    .split('\0')
    .slice(0, -1);
  const argvs = [];
  while (words.length > 0) argvs.push(words.splice(0, Number(words.shift())));
  return argvs;
}
