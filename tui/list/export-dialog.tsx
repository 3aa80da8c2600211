import { lstat } from 'node:fs/promises';
import { useEffect, useState } from 'react';
import { exportCsv, type ExportOptions } from '#core/engine/read/export';
import { asRsctlError, type RsctlError } from '#core/base/errors';
import { resolvePath } from '#core/base/files/read';
import { heading } from '#core/format/lines';
import { formatCount } from '#core/format/units';
import type { ListView } from '#core/model/view';
import { withSignal } from '#core/console/session';
import { usePane } from '#tui/kit/context';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { tracked } from '#tui/kit/data/activity';
import { indent, Lines, paragraph } from '#tui/kit/widgets/lines';
import { Prompt } from '#tui/kit/widgets/prompt';
import { errorLines } from '#tui/kit/widgets/states';
import { Choice } from '#tui/kit/widgets/choice';

const KEYS = defineKeys('Export', { stop: { keys: ['esc'], label: 'Cancel', hint: true } });

interface Props {
  view: ListView;
  noun: string;
  options: Pick<ExportOptions, 'filters' | 'sort' | 'keeps'>;
  onClose: () => void;
}

type Stage = { file: string } & (
  { name: 'asking'; error?: RsctlError } | { name: 'taken' } | { name: 'writing'; overwrite?: boolean }
);

/** Asks for a file and writes the whole list to it. Leaving calls the export off. */
export function ExportDialog({ view, noun, options, onClose }: Props) {
  const { session, say } = useApp();
  const { display, host, clock } = session;
  const { t } = display;
  const { width } = usePane();
  const [stage, setStage] = useState<Stage>(() => ({
    name: 'asking',
    file: `${noun}-${new Date(clock.now()).toISOString().slice(0, 10)}.csv`,
  }));
  const [written, setWritten] = useState(0);
  const { file } = stage;
  const path = resolvePath(host, file);
  useKeys(KEYS, { stop: stage.name === 'writing' && onClose }, { level: 'widget' });

  useEffect(() => {
    if (stage.name !== 'writing') return;
    const { file, overwrite } = stage;
    const leaving = new AbortController();
    const writer = withSignal(session, leaving.signal);
    async function write() {
      setWritten(0);
      if (!overwrite && (await lstat(path).catch(() => undefined))?.isDirectory() === false)
        return setStage({ name: 'taken', file });
      const count = await exportCsv(writer, view, { ...options, path, overwrite, onProgress: setWritten });
      say(
        session.display.t('Rows saved: {count}, in {path}', { count: formatCount(count), path }),
        'success',
      );
      onClose();
    }
    tracked(writer, write()).catch((error: unknown) =>
      setStage({ name: 'asking', file, error: asRsctlError(error) }),
    );
    return () => leaving.abort();
  }, [stage, path, session, view, options, say, onClose]);

  if (stage.name === 'taken') {
    const items = [
      { id: 'other', label: t('Choose another name') },
      { id: 'replace', label: t('Replace it') },
    ];
    const choose = ({ id }: { id: string }) =>
      setStage(id === 'replace' ? { name: 'writing', file, overwrite: true } : { name: 'asking', file });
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
  if (stage.name === 'writing') {
    const progress = t('Writing {path}: {count} rows so far…', { path, count: formatCount(written) });
    return <Lines lines={[...head, ...paragraph(progress, width, 'progress')]} />;
  }
  const about = t(
    'Every row that passes the filters, loaded or not, with all fields. The folder is {folder}',
    {
      folder: host.cwd,
    },
  );
  const note = stage.error ? errorLines(stage.error, display, width) : paragraph(about, width, 'muted');
  return (
    <>
      <Lines lines={[...head, ...note, []]} />
      <Prompt
        sign="> "
        initial={file}
        onSubmit={(typed) => typed && setStage({ name: 'writing', file: typed })}
        onCancel={onClose}
      />
    </>
  );
}
