import { defineEnum } from './enum';

export const dayOfWeek = defineEnum(
  'day of the week',
  {
    MONDAY: {},
    TUESDAY: {},
    WEDNESDAY: {},
    THURSDAY: {},
    FRIDAY: {},
    SATURDAY: {},
    SUNDAY: {},
    DAY_OF_WEEK_UNSPECIFIED: { label: 'Unspecified' },
  },
  'WeekDay',
);

export const month = defineEnum(
  'month',
  {
    JANUARY: {},
    FEBRUARY: {},
    MARCH: {},
    APRIL: {},
    MAY: {},
    JUNE: {},
    JULY: {},
    AUGUST: {},
    SEPTEMBER: {},
    OCTOBER: {},
    NOVEMBER: {},
    DECEMBER: {},
  },
  'Month',
);

export const timeUnit = defineEnum(
  'time unit',
  { MINUTES: {}, HOURS: {}, DAYS: {}, WEEKS: {}, MONTHS: {}, QUARTERS: {}, YEARS: {} },
  'RetentionUnit',
);

export const dayOfMonth = defineEnum(
  'day of the month',
  { FIFTEENTH: {}, FIRST_DAY: {}, LAST_DAY: {} },
  'DayOfMonth',
);

export const dayOfQuarter = defineEnum('day of the quarter', { FIRST_DAY: {}, LAST_DAY: {} }, 'DayOfQuarter');

export const dayOfYear = defineEnum('day of the year', { FIRST_DAY: {}, LAST_DAY: {} }, 'DayOfYear');

export const reportFrequency = defineEnum('report frequency', { DAILY: {}, WEEKLY: {}, MONTHLY: {} });

export const insightsFrequency = defineEnum('insights frequency', { HOURLY: {}, DAILY: {} });

export const interval = defineEnum('interval', { '15_MINUTES': {}, '1_HOUR': {}, '1_DAY': {} });

export const dateComparison = defineEnum('date comparison', { WITHIN: {}, BEFORE: {}, AFTER: {}, ON: {} });

export const dayPeriod = defineEnum('day period', { AM: { label: 'AM' }, PM: { label: 'PM' } });

export const calendarView = defineEnum('calendar view', { DAY: {}, WEEK: {}, MONTH: {}, YEAR: {} });
