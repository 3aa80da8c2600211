import { definePart, refusal } from '../../kit';

/** The demo sends no mail, so its reset tokens are fixed. It checks a new password and does not keep it. */
const TOKEN = 'demo-reset';
const MFA_TOKEN = 'demo-reset-mfa';
const NEXT_TOKEN = 'demo-reset-verified';
const CODE = '123456';
const LENGTH = { least: 12, most: 128 };

const rule = (minValue: number, maxValue = 0, isActive = true) => ({ isActive, minValue, maxValue });
const isKnown = (token: unknown) => token === TOKEN || token === MFA_TOKEN || token === NEXT_TOKEN;
const badToken = (url: URL) => refusal(401, url.pathname, 'The reset token is invalid or has expired');

export default definePart({
  routes: {
    'GET /api/check_smtp': () => ({ json: { smtp_configured: true } }),
    'POST /api/reset_password': ({ url, fields }) =>
      typeof fields.email === 'string' ? { json: {} } : refusal(400, url.pathname, 'email is required'),
    'POST /api/effective_password_policy': ({ url, fields }) =>
      isKnown(fields.reset_token)
        ? {
            json: {
              lengthPolicy: rule(LENGTH.least, LENGTH.most),
              uppercasePolicy: rule(1),
              numericPolicy: rule(1),
              specialCharsPolicy: rule(1, 0, false),
            },
          }
        : badToken(url),
    'POST /api/update_password/mfa': ({ url, fields }) => {
      if (fields.token !== MFA_TOKEN) return badToken(url);
      if (fields.mfa_challenge_resp !== CODE) return refusal(401, url.pathname, 'The code is wrong');
      return { json: { next_token: NEXT_TOKEN } };
    },
    'POST /api/update_password': ({ url, fields: { token, password } }) => {
      if (!isKnown(token)) return badToken(url);
      if (token === MFA_TOKEN) return refusal(401, url.pathname, 'MFA is required');
      const text = typeof password === 'string' ? password : '';
      const fits =
        text.length >= LENGTH.least && text.length <= LENGTH.most && /[A-Z]/.test(text) && /\d/.test(text);
      return fits ? { json: {} } : refusal(400, url.pathname, 'The password does not meet the policy');
    },
    'GET /api/test_sso': ({ url, headers }, { user }) =>
      user && headers['x-use-auth-header'] === 'true'
        ? { json: {} }
        : refusal(401, url.pathname, 'UNAUTHENTICATED: sign in first'),
  },
});
