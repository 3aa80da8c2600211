import { join } from 'node:path';
import { RsctlError, usageError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import { defineFields } from '#core/model/field';
import { createDisplay } from '#core/settings/display';
import { openAccount, profileNames } from '../accounts';
import { addExamples } from '../help';
import { allowManyProfiles } from '../many-profiles';
import { printRows } from '../output/print';
import type { OwnCommand } from '../own-command';
import { addInputs } from '../resource/flags';
import { evidenceRange, gatherEvidence, PAGE } from '#core/overview/evidence/gather';
import { gapsIn, type Gathered } from '#core/overview/evidence/page';
import type { Finding } from '#core/overview/evidence/read';

const FIELDS = defineFields<Gathered & { finding: Finding }>({
  profile: ({ finding }) => finding.profile,
  part: ({ part }) => part.name,
  status: {
    value: ({ finding }) => finding.status,
    tone: ({ finding }) => (finding.status === 'complete' ? 'success' : 'critical'),
  },
  rows: { kind: 'number', value: ({ finding }) => (finding.status === 'not read' ? null : finding.rows) },
  file: ({ file }) => file,
  sha256: ({ sha256 }) => sha256,
  problems: { kind: 'list', value: ({ finding }) => [...finding.problems] },
});

export default {
  summary: 'Gather what an auditor asks for into CSV files and a printable page',
  define(command, context) {
    allowManyProfiles(command);
    const readRange = addInputs(command, evidenceRange);
    command
      .requiredOption('--dir <folder>', 'Where the files go')
      .option('--overwrite', 'Replace the evidence that is in that folder');
    addExamples(command, ['evidence --since 90d --dir audit']).action(
      async ({ dir, overwrite }: { dir: string; overwrite?: boolean }) => {
        if (context.options.web) throw usageError('The console has no such page.');
        if (!dir.trim()) throw usageError('--dir is empty.');
        const folder = resolvePath(context.host, dir);
        const accounts = context.hasManyProfiles
          ? (await profileNames(context)).map((profile) => ({
              profile,
              open: () => openAccount(context, profile),
            }))
          : [{ open: () => context.openSession() }];
        const bundle = await gatherEvidence(accounts, { folder, overwrite, range: readRange() });

        const rows = bundle.parts.flatMap((part) => part.findings.map((finding) => ({ ...part, finding })));
        const fields = context.hasManyProfiles ? FIELDS : FIELDS.slice(1);
        const columns = fields.map(({ key }) => key).filter((key) => key !== 'sha256' && key !== 'problems');
        await printRows(context, { fields, columns }, createDisplay(context.host), rows);
        context.messages.notify({ level: 'info', message: `The page is ${join(folder, PAGE)}` });
        const details = gapsIn(bundle);
        if (details.length > 0) throw new RsctlError('partial', 'The evidence is incomplete.', { details });
      },
    );
  },
} satisfies OwnCommand;
