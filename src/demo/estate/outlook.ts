export const EVENTS = [
  { id: 'AAMkEV01', name: 'Board meeting', organizer: 'tom.okafor@acme.example', daysAgo: 4 },
  { id: 'AAMkEV02', name: 'Payroll review', organizer: 'priya.nair@acme.example', daysAgo: 11 },
];

export const CONTACTS = [
  { id: 'AAMkCT01', name: 'Jürgen Weiß', company: 'Weiß Logistik', emailAddresses: ['jw@weiss.example'] },
  { id: 'AAMkCT02', name: 'Ana Silva', company: 'Silva Audit', emailAddresses: ['ana@silva.example'] },
];
