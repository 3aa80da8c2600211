import type { ListView } from '#core/model/view';
import { Calendar } from '#tui/detail/calendar';
import { FileBrowser } from '#tui/detail/files/browser';
import type { ScreenProps } from './screen';

const NO_FILTERS = {};

/** A list with a shape of its own: a calendar or a file browser. Other filters start it afresh. */
export function Drawing({ view, location }: ScreenProps & { view: ListView }) {
  const { resource, verb, filters = NO_FILTERS } = location;
  const key = JSON.stringify(filters);
  if (view.days) return <Calendar key={key} days={view.days} {...{ resource, verb, view, filters }} />;
  return view.folders && <FileBrowser key={key} folders={view.folders} {...{ resource, view, filters }} />;
}
