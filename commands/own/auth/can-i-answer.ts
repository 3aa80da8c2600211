import { readStanding } from '#core/access/standing';
import { allQuestions, answerTo, findQuestion, type Question } from '#core/overview/can-i';
import type { AccessVerdict } from '#core/access/verdict';
import { defineEnum } from '#core/enums/enum';
import { usageError } from '#core/base/errors';
import { defineFields } from '#core/model/field';
import type { Context } from '../../context';
import { EXIT_CODES } from '../../exit-codes';
import { printRow, printRows } from '../../output/print';

const answers = defineEnum('answer', { allowed: 'success', denied: 'critical', unknown: 'warning' });

const fields = defineFields<Question & AccessVerdict>({
  name: { kind: 'id', value: (row) => row.name },
  kind: (row) => row.kind,
  answer: { kind: 'enum', of: answers, value: (row) => row.answer },
  reason: (row) => row.reason,
});

const EXIT = { allowed: 0, denied: EXIT_CODES.forbidden, unknown: EXIT_CODES.failed };

export async function answerCanI(context: Context, words: string[], isList: boolean): Promise<void> {
  if (isList === words.length > 0) {
    throw usageError(
      'Name one thing to check, or pass --list.',
      'For example: rsctl auth can-i workload backup',
    );
  }
  const questions = isList ? await allQuestions() : [await findQuestion(words.join(' '))];
  const session = await context.session();
  // Not being signed in is its own error, not an unknown answer.
  const standing = await readStanding(session);
  if (standing.error) throw standing.error;
  const rows = questions.map((question) => ({
    ...question,
    ...answerTo(question, standing, session.readOnly),
  }));
  const [row] = rows;
  if (isList || !row) return void (await printRows(context, { fields }, session.display, rows));
  await printRow(context, { fields }, session.display, row);
  context.exitCode = EXIT[row.answer];
}
