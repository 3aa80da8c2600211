import { present } from '#core/base/collections';
import { defineEnum, num, query, str, type Data, type Session } from '#core/model';

export const status = defineEnum(
  'webhook status',
  { ENABLED: 'success', DISABLED: {}, AUTO_DISABLED: 'critical' },
  'WebhookStatusV2',
);

export const provider = defineEnum(
  'webhook provider',
  {
    CUSTOM: {},
    GOOGLE_SECOPS: { label: 'Google SecOps' },
    LOGSCALE: { label: 'LogScale' },
    MICROSOFT_SENTINEL: { label: 'Microsoft Sentinel' },
    PAGERDUTY: { label: 'PagerDuty' },
    SPLUNK: {},
  },
  'ProviderTypeV2',
);

export const authType = defineEnum(
  'webhook authentication',
  {
    AUTH_TYPE_UNSPECIFIED: { label: 'None' },
    BASIC: {},
    BEARER: {},
    CUSTOM_HEADER: {},
    OAUTH2: { label: 'OAuth 2' },
    URL: { label: 'URL' },
  },
  'AuthenticationTypeV2',
);

const subscription = { severities: [str] };
const webhook = {
  id: num,
  name: str,
  url: str,
  status: str,
  providerType: str,
  authType: str,
  description: str,
  createdAt: str,
  createdBy: str,
  lastFailedErrorInfo: { errorMessage: str },
  subscriptionType: {
    eventSubscription: { ...subscription, eventTypes: [str], objectTypes: [str] },
    auditSubscription: subscription,
  },
};
const webhooks = query('allWebhooksV2', {}, [webhook]);

export type Webhook = Data<typeof webhook>;

export const readWebhooks = async ({ api }: Session) => present(await api.send(webhooks, {}));

/** Without the parts that may be a secret: the user, the query, and the path where the URL is the credential. */
export function shownUrl({ url, authType }: Pick<Webhook, 'url' | 'authType'>) {
  if (!url || !URL.canParse(url)) return null;
  const { origin, pathname, search } = new URL(url);
  return authType === 'URL' ? `${origin}/***` : `${origin}${pathname}${search && '?***'}`;
}
