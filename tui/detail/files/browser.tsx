import { useState } from 'react';
import type { RawInputs } from '#core/model/input';
import type { Folders } from '#core/model/presentation';
import type { ListView } from '#core/model/view';
import { Pane } from '#tui/kit/context';
import { Folder, type Place } from './folder';
import { Versions } from './versions';

interface Props {
  resource: string | undefined;
  view: ListView;
  folders: Folders;
  filters: RawInputs;
}

/** Walks the folders of one snapshot. Marks last from folder to folder, but never pass to another snapshot. */
export function FileBrowser({ resource, view, folders, filters }: Props) {
  const [{ place, above }, setTrail] = useState<{ place: Place; above: Place[] }>({
    place: { filters },
    above: [],
  });
  const [marks, setMarks] = useState<string[]>([]);
  const [file, setFile] = useState<unknown>();
  const [parent] = above;
  const here = typeof place.filters.path === 'string' ? place.filters.path : undefined;
  // Going up names the folder that was left, and going down does not.
  const go = (next: Place) =>
    setTrail({
      place: next,
      above: next.focus ? above.slice(1) : [{ filters: { ...next.filters, path: here } }, ...above],
    });
  const browseVersion = ({ path, ...source }: RawInputs & { path: string }) => {
    setFile(undefined);
    setMarks([]);
    setTrail({ place: { filters: { ...source, path: folders.parentOf(path) }, focus: path }, above: [] });
  };
  return (
    <>
      {file !== undefined && (
        <Versions
          {...{ resource, folders, file }}
          onBrowse={browseVersion}
          onClose={() => setFile(undefined)}
        />
      )}
      <Pane isActive={file === undefined}>
        <Folder
          key={JSON.stringify(place)}
          {...{ resource, view, folders, place, marks }}
          onMarks={setMarks}
          onGo={go}
          onBack={parent && (() => go({ ...parent, focus: here }))}
          onVersions={setFile}
        />
      </Pane>
    </>
  );
}
