import type { Command } from 'commander';
import type { Context } from '../../context';
import { addExamples } from '../../help';

export function addCanIVerb(auth: Command, context: Context): void {
  const command = auth
    .command('can-i')
    .description('Say whether you may do something, and why: exit 0 yes, 5 no, 1 unknown')
    .argument('[what...]', 'A command such as "workload backup", an operation, a route, an area or a room')
    .option('--list', 'Answer for every room, area and command');
  addExamples(command, ['auth can-i workload backup', 'auth can-i VIEW_SLA', 'auth can-i --list']).action(
    async (words: string[], { list }: { list?: boolean }) => {
      const { answerCanI } = await import('./can-i-answer');
      await answerCanI(context, words, list === true);
    },
  );
}
