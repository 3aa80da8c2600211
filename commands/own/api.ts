import type { Command } from 'commander';
import { addExamples } from '../help';
import type { OwnCommand } from '../own-command';
import { collect } from '../values';
import type { SchemaFlags } from './api/explore';
import type { GraphqlFlags } from './api/graphql';

const withSchema = (command: Command) =>
  command
    .option(
      '--schema <file>',
      "The schema, or a saved introspection (default: the console's, cached for a week)",
    )
    .option('--refresh', "Fetch the console's schema again");

export default {
  summary: "Send any GraphQL operation, and explore the console's schema",
  define(command, context) {
    addExamples(command.command('graphql'), [
      "api graphql '{ clusterConnection { count } }'",
      "api graphql 'query($n: Int) { slaDomains(first: $n) { nodes { name } } }' --var n=3 --paginate -o ndjson",
    ])
      .description("Send a query or a mutation, with rsctl's sign-in, retries and read-only guard")
      .argument('[document]', 'The GraphQL itself, a file, or - for stdin')
      .option('-f, --file <file>', 'A file with the document (- for stdin)')
      .option(
        '--var <name=value>',
        'A variable, read as its type asks; JSON for an input object (repeatable)',
        collect,
      )
      .option('--variables <file>', 'Variables as JSON or YAML, and the way to pass a secret (- for stdin)')
      .option('--operation <name>', 'Which to run, where the document has several')
      .option('--paginate', 'Follow the cursor to the end. With -o ndjson, print the rows as they come')
      .option('--dry-run', 'Show the request, and send nothing')
      .action(async (document: string | undefined, flags: GraphqlFlags) =>
        (await import('./api/graphql')).runGraphql(context, document, flags),
      );

    withSchema(addExamples(command.command('search'), ['api search legal hold']))
      .description('Find operations by words in their names and descriptions')
      .argument('[word...]', 'All must occur (default: list every operation)')
      .option('--types', 'Find types instead')
      .action(async (words: string[], flags: SchemaFlags) =>
        (await import('./api/explore')).search(context, words, flags),
      );

    withSchema(addExamples(command.command('describe'), ['api describe slaDomains']))
      .description("Show an operation's arguments, or a type's fields")
      .argument('<name>', 'An operation, a type, or Type.field')
      .action(async (name: string, flags: SchemaFlags) =>
        (await import('./api/explore')).describe(context, name, flags),
      );
  },
} satisfies OwnCommand;
