import type { ComponentType } from 'react';
import type { App } from '#tui/app/app';
import type { Location } from '#tui/navigation/location';

export interface ScreenProps {
  location: Location;
}

export interface Screen {
  /** For the breadcrumbs, in the user's language. */
  title(location: Location, app: App): string;
  Component: ComponentType<ScreenProps>;
}
