import { humanize } from './text';

const ACRONYMS =
  `API AWS CA CDM CDP CSR DB DN DNS EBS EC2 GCE GCP ID IOC IP KMS LDAP MFA MSSQL NAS NFS NTP OS RBS RDS RPO RTO
  S3 SaaS SLA SMB SMTP SNMP SQL SSO TLS URL VLAN VM VPC VSS YAML YARA`.split(/\s+/);

const SPELLINGS = new Map([
  ...[...ACRONYMS.map((one) => `${one}s`), ...ACRONYMS].map((one) => [one.toLowerCase(), one] as const),
  ['signin', 'sign-in'],
]);

/** A name as screens show it: `awsAccountIds` becomes `AWS account IDs`. */
export const spelledOut = (name: string) =>
  humanize(name)
    .replace(/\w+/g, (word) => SPELLINGS.get(word.toLowerCase()) ?? word)
    .replace(/^./, (first) => first.toUpperCase());
