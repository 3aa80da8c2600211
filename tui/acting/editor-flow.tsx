import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { useEffect, useState } from 'react';
import { asRsctlError, usageError, type RsctlError } from '#core/base/errors';
import { withSignal } from '#core/console/session';
import type { Answer } from '#core/engine/change/confirm';
import { isChange } from '#core/engine/change/plan';
import { wentThrough } from '#core/engine/change/result';
import type { Document } from '#core/model/action';
import type { Item } from '#core/model/input';
import { useApp } from '#tui/app/context';
import { tracked } from '#tui/kit/data/activity';
import { draftOf } from './drafts';
import type { Offer } from './offers';
import { Planning, Waiting, type Planned } from './planning';
import { Review } from './review';

type Stage =
  | { name: 'editing'; path?: string }
  | { name: 'planning'; path: string }
  | { name: 'refused'; path?: string; error: RsctlError }
  | ({ name: 'review'; path: string } & Planned);

interface Props {
  offer: Offer;
  document: Document;
  item: Item;
  onEnd: () => void;
}

/** An action whose input is a text, written in the user's editor. The file stays until its change has gone through. */
export function EditorFlow({ offer, document, item, onEnd }: Props) {
  const app = useApp();
  const { session, tray, editFile, say } = app;
  const { t } = session.display;
  const [draft] = useState(() => draftOf(app, offer, [item]));
  const [stage, setStage] = useState<Stage>({ name: 'editing', path: draft.values?.path?.toString() });

  useEffect(() => {
    if (stage.name !== 'editing') return;
    const leaving = new AbortController();
    let { path } = stage;
    async function edit(): Promise<Stage> {
      if (!editFile) throw usageError('There is no terminal here for an editor.');
      if (!path || !(await readFile(path).catch(() => undefined))) {
        const text = await document.read(withSignal(session, leaving.signal), item.row);
        path = join(await mkdtemp(join(tmpdir(), 'rsctl-')), document.fileName);
        await writeFile(path, text, { mode: 0o600 });
        draft.keep({ path });
      }
      if (!leaving.signal.aborted) await editFile(path);
      return { name: 'planning', path };
    }
    const edited = edit()
      .catch((error: unknown): Stage => ({ name: 'refused', path, error: asRsctlError(error) }))
      .then((next) => leaving.signal.aborted || setStage(next));
    void tracked(session, edited);
    return () => leaving.abort();
  }, [stage, session, editFile, document, item, draft]);

  const { path } = stage;
  const title = `${offer.label}: ${item.name}`;
  const kept = path ? t('Your text is kept in {path}', { path }) : '';
  const editAgain = () => setStage({ name: 'editing', path });
  const leave = () => {
    onEnd();
    say(`${t('Nothing was sent.')} ${kept}`);
  };
  const discard = (file: string) => {
    draft.drop();
    return rm(dirname(file), { recursive: true, force: true }).catch(app.complain);
  };
  if (stage.name === 'editing')
    return <Waiting title={title} text={t('Opening your editor…')} onBack={leave} />;
  if (stage.name === 'refused')
    return <Waiting title={title} error={stage.error} text={kept} onBack={leave} onRetry={editAgain} />;
  if (stage.name === 'planning') {
    const onPlanned = (planned: Planned) => {
      if (planned.plan.steps.some(({ change }) => isChange(change)))
        return setStage({ ...stage, ...planned, name: 'review' });
      void discard(stage.path);
      onEnd();
      say(t('There is nothing to change.'));
    };
    return (
      <Planning
        {...{ title, offer, onPlanned }}
        request={{ targets: [item.id || item.name], inputs: { [document.input]: stage.path } }}
        onRefused={(error) => setStage({ name: 'refused', path, error })}
        onBack={leave}
      />
    );
  }
  const confirm = (answer: Answer) => {
    void tray
      .run(offer.label, stage.plan, answer)
      .then((results) => (results.every(wentThrough) ? discard(stage.path) : say(kept, 'warning')));
    onEnd();
  };
  return (
    <Review
      plan={stage.plan}
      notices={stage.notices}
      onConfirm={confirm}
      onCancel={leave}
      onBack={editAgain}
    />
  );
}
