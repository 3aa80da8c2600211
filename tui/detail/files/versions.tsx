import { useCallback, useMemo, useState } from 'react';
import { allRows } from '#core/console/api/paging';
import { findField, readList } from '#core/engine/read/listing';
import { heading } from '#core/format/lines';
import type { RawInputs } from '#core/model/input';
import type { Folders } from '#core/model/presentation';
import type { Session } from '#core/console/session';
import { useDisplay } from '#tui/kit/context';
import { useLoad } from '#tui/kit/data/use-load';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { FileTable } from './table';
import { useRecoverKeys } from './use-recover-keys';

const KEYS = defineKeys('Versions', {
  browse: { keys: ['enter'], label: 'Browse that snapshot', hint: true },
  close: { keys: ['esc'], label: 'Back', hint: true },
});

interface Props {
  resource: string | undefined;
  folders: Folders;
  file: unknown;
  onBrowse: (inputs: RawInputs & { path: string }) => void;
  onClose: () => void;
}

/** One file in every snapshot that holds it. */
export function Versions({ resource, folders, file, onBrowse, onClose }: Props) {
  const { t } = useDisplay();
  const { versions } = folders;
  const load = useCallback(
    async (session: Session) => {
      const found = await allRows(readList(session, versions.view, { filters: versions.filters(file) }));
      return found.filter((version) => versions.inputsFor(file, version));
    },
    [versions, file],
  );
  const loaded = useLoad(load);
  const fields = useMemo(
    () =>
      versions.view.columns
        .map((key) => findField(versions.view.fields, key))
        .filter(({ key, kind }) => key !== 'path' && kind !== 'id'),
    [versions],
  );
  const [index, setIndex] = useState(0);
  const version = loaded.value?.[index];
  const inputs = version === undefined ? undefined : versions.inputsFor(file, version);
  useKeys(KEYS, { browse: inputs && (() => onBrowse(inputs)), close: onClose }, { level: 'widget' });
  useRecoverKeys(resource, inputs && { ...inputs, path: [inputs.path] });
  const title = [heading(t('Versions of {path}', { path: folders.inputsFor(file).path }))];
  return <FileTable title={title} fields={fields} loaded={loaded} index={index} onMove={setIndex} />;
}
