/** A self-signed certificate for logs.acme.example. */
export const PEM = `-----BEGIN CERTIFICATE-----
MIIBjTCCATOgAwIBAgIUYBeO5TA5OCm9+MMFkmx03SoIw38wCgYIKoZIzj0EAwIw
HDEaMBgGA1UEAwwRbG9ncy5hY21lLmV4YW1wbGUwHhcNMjYxMjI1MDUyNDQxWhcN
NDYxMjIwMDUyNDQxWjAcMRowGAYDVQQDDBFsb2dzLmFjbWUuZXhhbXBsZTBZMBMG
ByqGSM49AgEGCCqGSM49AwEHA0IABBYC6DxBSsXG5V/cMa4v/rX2ycRh9Q6x0d1m
lAVqoit6WS05XueV81Mn7VIoXcpTSAaSHN1D7LFjvMYvbBAsA5yjUzBRMB0GA1Ud
DgQWBBTvlX6QfXmaF63z4MCBonNLZQIEVDAfBgNVHSMEGDAWgBTvlX6QfXmaF63z
4MCBonNLZQIEVDAPBgNVHRMBAf8EBTADAQH/MAoGCCqGSM49BAMCA0gAMEUCIQDm
QImW5MwrDZbmDVten/Wa7UIl3Ur5jUCctH7ORquvLgIgXThcYbaMWCQTklZQM1p6
JomkzdpGNZO25hqeA/OaIZk=
-----END CERTIFICATE-----
`;

export const samlMetadata = () => `<?xml version="1.0"?>
<md:EntityDescriptor xmlns:md="urn:oasis:names:tc:SAML:2.0:metadata" entityID="https://idp.example/acme">
  <md:IDPSSODescriptor>
    <md:KeyDescriptor use="signing"><KeyInfo xmlns="http://www.w3.org/2000/09/xmldsig#"><X509Data>
      <X509Certificate>${PEM.replace(/-----[A-Z ]+-----/g, '')}</X509Certificate>
    </X509Data></KeyInfo></md:KeyDescriptor>
    <md:SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-POST" Location="https://idp.example/post"/>
    <md:SingleSignOnService Binding="urn:oasis:names:tc:SAML:2.0:bindings:HTTP-Redirect" Location="https://idp.example/go?a=1&amp;b=2"/>
  </md:IDPSSODescriptor>
</md:EntityDescriptor>`;
