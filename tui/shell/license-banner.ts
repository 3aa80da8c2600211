import type { Session } from '#core/console/session';
import { span } from '#core/format/lines';
import { useApp } from '#tui/app/context';
import { useLoad } from '#tui/kit/data/use-load';
import type { ScreenLine } from '#tui/kit/theme';

// A failure here is not the screen's, and must not set the exit code of a snapshot.
const load = async (session: Session) =>
  (await import('#core/resources/settings/license/notices')).readNotices(session).catch(() => []);

/** Empty while all is well, and for someone who may not see licenses. */
export function useLicenseBanner(): ScreenLine {
  const { t } = useApp().session.display;
  const { value: notices = [] } = useLoad(load);
  if (notices.length === 0) return [];
  const isEnding = notices.every(({ problem }) => problem === 'EXPIRATION_PENDING');
  const text = isEnding ? t('A license ends soon') : t('A license needs attention');
  return [span(` ${text} `, isEnding ? 'warning' : 'critical'), span(':license notices ', 'muted')];
}
