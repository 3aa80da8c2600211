import type { RawInputs } from '#core/model/input';
import { useApp } from '#tui/app/context';
import { defineKeys } from '#tui/kit/keys/key-map';
import { useKeys } from '#tui/kit/use-keys';
import { resourceAt } from '#tui/navigation/location';

const KEYS = defineKeys('Recovering files', {
  restore: { keys: ['r'], label: 'Restore', hint: true },
  download: { keys: ['D'], label: 'Download', hint: true },
  act: { keys: ['a'], label: 'Actions' },
});

/** Keys that open the forms of a resource's actions with `inputs` filled in. */
export function useRecoverKeys(resource: string | undefined, inputs: RawInputs | undefined): void {
  const { navigator, resources } = useApp();
  const { actions } = resourceAt({ resource }, resources);
  const start = (verb?: string) =>
    inputs !== undefined &&
    (verb === undefined || verb in actions) &&
    (() => navigator.push({ screen: 'action', resource, verb, inputs, isQuick: verb !== undefined }));
  useKeys(
    KEYS,
    { restore: start('restore'), download: start('download'), act: start() },
    { level: 'widget' },
  );
}
