import { defineEnum } from '#core/enums/enum';

export const scoreCategory = defineEnum(
  'score category',
  {
    DATA_SAFETY_SCORE: { label: 'Overall' },
    SECURITY_CONFIG: { label: 'Platform security' },
    RECOVERABILITY_STATUS: { label: 'Recoverability' },
    ANOMALIES_DETECTED: { label: 'Anomalies' },
    SENSITIVE_DATA: {},
    SUSPICIOUS_USER_ACTIVITY: { label: 'User activity' },
  },
  'DhrcCategory',
);

export const scorePeriod = defineEnum(
  'score period',
  { THREE_DAYS: {}, WEEK: {}, MONTH: {}, THREE_MONTHS: {}, YEAR: {} },
  'DhrcScoreTimespan',
);
