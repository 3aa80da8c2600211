import { defineEnum } from './enum';

export const policyPlatform = defineEnum(
  'policy platform',
  {
    PLATFORM_AWS: { label: 'AWS' },
    PLATFORM_AZURE: { label: 'Azure' },
    PLATFORM_DATA_CENTER: { label: 'Data center' },
    PLATFORM_GCP: { label: 'GCP' },
    PLATFORM_GCP_WORKSPACE: { label: 'GCP workspace' },
    PLATFORM_M365: { label: 'M365' },
    PLATFORM_SALESFORCE: { label: 'Salesforce' },
    PLATFORM_SNOWFLAKE: { label: 'Snowflake' },
    PLATFORM_UNSPECIFIED: { label: 'Unspecified' },
  },
  'Platform',
);

export const policyCategory = defineEnum(
  'policy category',
  {
    AUTHENTICATION_AND_SECRET_MANAGEMENT: {},
    CONFIGURATION_SECURITY: {},
    EXCESSIVE_IDENTITY_RIGHTS: {},
    GPO_CHANGE: { label: 'GPO change' },
    IDENTITY_HYGIENE: {},
    IDENTITY_PROVIDER_SECURITY: {},
    IDENTITY_RISK: {},
    INFRASTRUCTURE_SECURITY: {},
    MEMBERSHIP_CHANGE: {},
    MISPLACED: {},
    OVEREXPOSED: {},
    PRIVILEGED_ACCOUNT_RISK: {},
    REDUNDANT: {},
    UNPROTECTED: {},
    CATEGORY_UNSPECIFIED: { label: 'Unspecified' },
  },
  'Category',
);

/** Policies still have these, so they are shown and can be filtered by. */
export const RETIRED_CATEGORIES: readonly string[] = [
  'CONFIGURATION_SECURITY',
  'GPO_CHANGE',
  'IDENTITY_RISK',
  'INFRASTRUCTURE_SECURITY',
  'MEMBERSHIP_CHANGE',
  'PRIVILEGED_ACCOUNT_RISK',
];

export const policySeverity = defineEnum(
  'policy severity',
  {
    CRITICAL: 'critical',
    HIGH: 'critical',
    MEDIUM: 'warning',
    LOW: 'info',
    SEVERITY_UNSPECIFIED: { label: 'Unspecified', tone: 'muted' },
  },
  'Severity',
);

export const scanLevel = defineEnum('scan level', {
  HIGH: 'critical',
  MEDIUM: 'warning',
  LOW: 'info',
  NON_SENSITIVE: {},
  UNKNOWN: 'muted',
  UNSCANNED: 'muted',
  SCAN_NOT_ENABLED: 'muted',
});
