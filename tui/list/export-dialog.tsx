import { lstat } from 'node:fs/promises';
import { useEffect, useState } from 'react';
import { exportCsv, type ExportOptions } from '#core/engine/read/export';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import { heading } from '#core/format/lines';
import { formatCount } from '#core/format/units';
import type { ListView } from '#core/model/view';
import { withSignal } from '#core/console/session';
import { useApp, usePane } from '#tui/context';
import { defineKeys } from '#tui/keys/key-map';
import { useKeys } from '#tui/keys/use-keys';
import { tracked } from '#tui/snapshot/activity';
import { indent, Lines, paragraph } from '#tui/widgets/lines';
import { Prompt } from '#tui/widgets/prompt';
import { errorLines } from '#tui/widgets/states';
import { Choice } from './choice';

const KEYS = defineKeys('Export', { stop: { keys: ['esc'], label: 'Cancel', hint: true } });

interface Props {
  view: ListView;
  noun: string;
  options: Pick<ExportOptions, 'filters' | 'sort' | 'keeps'>;
  onClose: () => void;
}

type Step = { file: string } & (
  { name: 'asking'; error?: RsctlError } | { name: 'taken' } | { name: 'writing'; overwrite?: boolean }
);

/** Asks for a file and writes the whole list to it. Leaving calls the export off. */
export function ExportDialog({ view, noun, options, onClose }: Props) {
  const { session, say } = useApp();
  const { display, host, clock } = session;
  const { t } = display;
  const { width } = usePane();
  const [step, setStep] = useState<Step>(() => ({
    name: 'asking',
    file: `${noun}-${new Date(clock.now()).toISOString().slice(0, 10)}.csv`,
  }));
  const [written, setWritten] = useState(0);
  const { file } = step;
  const path = resolvePath(host, file);
  useKeys(KEYS, { stop: step.name === 'writing' && onClose }, { level: 'widget' });

  useEffect(() => {
    if (step.name !== 'writing') return;
    const { file, overwrite } = step;
    const leaving = new AbortController();
    const writer = withSignal(session, leaving.signal);
    async function write() {
      setWritten(0);
      if (!overwrite && (await lstat(path).catch(() => undefined))?.isDirectory() === false)
        return setStep({ name: 'taken', file });
      const count = await exportCsv(writer, view, { ...options, path, overwrite, onProgress: setWritten });
      say(
        session.display.t('Rows saved: {count}, in {path}', { count: formatCount(count), path }),
        'success',
      );
      onClose();
    }
    tracked(writer, write()).catch((error: unknown) =>
      setStep({ name: 'asking', file, error: asRsctlError(error) }),
    );
    return () => leaving.abort();
  }, [step, path, session, view, options, say, onClose]);

  if (step.name === 'taken') {
    const items = [
      { id: 'other', label: t('Choose another name') },
      { id: 'replace', label: t('Replace it') },
    ];
    const choose = ({ id }: { id: string }) =>
      setStep(id === 'replace' ? { name: 'writing', file, overwrite: true } : { name: 'asking', file });
    return (
      <Choice
        title={t('{path} exists already.', { path: file })}
        items={items}
        onChoose={choose}
        onClose={onClose}
      />
    );
  }
  const head = [indent([heading(t('Export to CSV'))]), []];
  if (step.name === 'writing') {
    const progress = t('Writing {path}: {count} rows so far…', { path, count: formatCount(written) });
    return <Lines lines={[...head, ...paragraph(progress, width, 'progress')]} />;
  }
  const about = t(
    'Every row that passes the filters, loaded or not, with all fields. The folder is {folder}',
    {
      folder: host.cwd,
    },
  );
  const note = step.error ? errorLines(step.error, display, width) : paragraph(about, width, 'muted');
  return (
    <>
      <Lines lines={[...head, ...note, []]} />
      <Prompt
        sign="> "
        initial={file}
        onSubmit={(typed) => typed && setStep({ name: 'writing', file: typed })}
        onCancel={onClose}
      />
    </>
  );
}
