// What sample slips say. The titles and box labels are the forms' own; every name and figure is made up.

export interface FormText {
  /** English, then French. */
  title: [string, string];
  issuerLabel: [string, string];
  recipientLabel: [string, string];
  boxes: [number: string, english: string, french: string][];
  issuers: string[];
}

const BANKS = ['Sample Credit Union', 'Banque Exemple du Nord', 'Example Trust Company', 'Specimen Securities Inc.'];
const PAYER: FormText['issuerLabel'] = ["Payer's name and address", 'Nom et adresse du payeur'];
const RECIPIENT: FormText['recipientLabel'] = ["Recipient's name and address", 'Nom et adresse du bénéficiaire'];
const TAX: FormText['boxes'][number] = ['22', 'Income tax deducted', 'Impôt sur le revenu retenu'];

const form = (title: FormText['title'], boxes: FormText['boxes'], more: Partial<FormText> = {}): FormText => ({
  title,
  boxes,
  issuerLabel: PAYER,
  recipientLabel: RECIPIENT,
  issuers: BANKS,
  ...more,
});

const GOVERNMENT = { issuers: ['Service Canada'], issuerLabel: ['Issued by', 'Émis par'] } as Partial<FormText>;

export const FORMS: Record<string, FormText> = {
  T4: form(
    ['Statement of Remuneration Paid', 'État de la rémunération payée'],
    [
      ['14', 'Employment income', "Revenus d'emploi"],
      TAX,
      ['16', "Employee's CPP contributions", "Cotisations de l'employé au RPC"],
      ['18', "Employee's EI premiums", "Cotisations de l'employé à l'AE"],
      ['24', 'EI insurable earnings', "Gains assurables d'AE"],
      ['44', 'Union dues', 'Cotisations syndicales'],
    ],
    {
      issuerLabel: ["Employer's name", "Nom de l'employeur"],
      recipientLabel: ["Employee's name and address", "Nom et adresse de l'employé"],
      issuers: ['Sample Potash Ltd.', 'Example Grain Co-op', 'Specimen School Division', 'Boulangerie Exemple Inc.'],
    },
  ),
  T4A: form(
    [
      'Statement of Pension, Retirement, Annuity, and Other Income',
      "État du revenu de pension, de retraite, de rente ou d'autres sources",
    ],
    [
      ['016', 'Pension or superannuation', 'Prestations de retraite ou autres pensions'],
      TAX,
      ['018', 'Lump-sum payments', 'Paiements forfaitaires'],
      ['048', 'Fees for services', 'Honoraires ou autres sommes pour services rendus'],
    ],
    { issuers: ['Sample Teachers Pension Plan', 'Example Life Insurance Company'] },
  ),
  'T4A(P)': form(
    ['Statement of Canada Pension Plan Benefits', 'État des prestations du Régime de pensions du Canada'],
    [
      ['20', 'Taxable CPP benefits', 'Prestations imposables du RPC'],
      TAX,
      ['14', 'Retirement benefit', 'Prestation de retraite'],
      ['15', 'Survivor benefit', 'Prestation de survivant'],
    ],
    GOVERNMENT,
  ),
  'T4A(OAS)': form(
    ['Statement of Old Age Security', 'Relevé de la sécurité de la vieillesse'],
    [
      ['18', 'Taxable pension paid', 'Versement de pension imposable'],
      ['19', 'Gross pension paid', 'Versement brut de pension'],
      ['21', 'Net supplements paid', 'Versement net des suppléments'],
      TAX,
    ],
    GOVERNMENT,
  ),
  T4E: form(
    [
      'Statement of Employment Insurance and Other Benefits',
      "État des prestations d'assurance-emploi et autres prestations",
    ],
    [
      ['14', 'Total benefits paid', 'Prestations totales versées'],
      ['15', 'Regular and other benefits paid', 'Prestations régulières et autres prestations'],
      TAX,
    ],
    GOVERNMENT,
  ),
  T4RSP: form(
    ['Statement of RRSP Income', "État du revenu provenant d'un REER"],
    [
      ['16', 'Annuity payments', 'Paiements de rente'],
      ['18', 'Refund of premiums', 'Remboursement de primes'],
      ['22', 'Withdrawal and commutation payments', 'Retrait et paiements de conversion'],
    ],
  ),
  T4RIF: form(
    [
      'Statement of Income From a Registered Retirement Income Fund',
      "État du revenu provenant d'un fonds enregistré de revenu de retraite",
    ],
    [['16', 'Taxable amounts', 'Montants imposables'], ['24', 'Excess amount', 'Excédent'], TAX],
  ),
  T4FHSA: form(
    [
      'First Home Savings Account Statement',
      "État du compte d'épargne libre d'impôt pour l'achat d'une première propriété",
    ],
    [
      ['18', 'Contributions', 'Cotisations'],
      ['20', 'Qualifying withdrawals', 'Retraits admissibles'],
      ['22', 'Taxable withdrawals', 'Retraits imposables'],
    ],
    {
      issuerLabel: ["Issuer's name", "Nom de l'émetteur"],
      recipientLabel: ["Holder's name and address", 'Nom et adresse du titulaire'],
    },
  ),
  T5: form(
    ['Statement of Investment Income', 'État des revenus de placements'],
    [
      ['24', 'Actual amount of eligible dividends', 'Montant réel des dividendes déterminés'],
      ['13', 'Interest from Canadian sources', 'Intérêts de source canadienne'],
      ['18', 'Capital gains dividends', 'Dividendes sur gains en capital'],
    ],
  ),
  T3: form(
    [
      'Statement of Trust Income Allocations and Designations',
      'État des revenus de fiducie (répartitions et attributions)',
    ],
    [
      ['49', 'Actual amount of eligible dividends', 'Montant réel des dividendes déterminés'],
      ['21', 'Capital gains', 'Gains en capital'],
      ['26', 'Other income', 'Autres revenus'],
    ],
    {
      issuerLabel: ["Trust's name and address", 'Nom et adresse de la fiducie'],
      issuers: ['Sample Balanced Fund', 'Example Income Trust'],
    },
  ),
  T5008: form(
    ['Statement of Securities Transactions', 'État des opérations sur titres'],
    [
      ['20', 'Cost or book value', 'Coût ou valeur comptable'],
      ['21', 'Proceeds of disposition or settlement amount', 'Produits de disposition ou paiements'],
      ['16', 'Quantity of securities', 'Quantité de titres'],
    ],
    {
      issuerLabel: [
        'Name and address of trader or dealer in securities',
        'Nom et adresse du négociant ou du courtier en valeurs',
      ],
    },
  ),
  T5013: form(
    ['Statement of Partnership Income', "État des revenus d'une société de personnes"],
    [
      ['002', 'Partner code', "Code de l'associé"],
      ['005', "Partner's share (%) of partnership", "Part de l'associé (%) dans la société"],
      ['010', "Total limited partner's business income", "Total du revenu d'entreprise du commanditaire"],
    ],
    {
      issuerLabel: ["Filer's name and address", 'Nom et adresse du déclarant'],
      recipientLabel: ["Partner's name and address", "Nom et adresse de l'associé"],
      issuers: ['Sample Farmland LP'],
    },
  ),
  T5007: form(
    ['Statement of Benefits', 'État des prestations'],
    [
      ['10', "Workers' compensation benefits", 'Indemnités pour accidents du travail'],
      ['11', 'Social assistance payments', "Prestations d'assistance sociale"],
    ],
    { issuers: ['Sample Compensation Board'] },
  ),
  T2202: form(
    ['Tuition and Enrolment Certificate', "Certificat pour frais de scolarité et d'inscription"],
    [
      ['23', 'Eligible tuition fees', 'Frais de scolarité admissibles'],
      ['21', 'Number of months part-time', 'Nombre de mois à temps partiel'],
      ['26', 'Total', 'Total'],
    ],
    {
      issuerLabel: [
        'Name and address of designated educational institution',
        "Nom et adresse de l'établissement d'enseignement",
      ],
      recipientLabel: ["Student's name and address", "Nom et adresse de l'étudiant"],
      issuers: ['Sample Polytechnic', 'Université Exemple'],
    },
  ),
  'RRSP receipt': form(
    ['RRSP Contribution Receipt', 'Reçu de cotisation REER'],
    [['', 'Contribution amount', 'Montant de la cotisation']],
    { issuerLabel: ['Issuer', 'Émetteur'], recipientLabel: ['Contributor', 'Cotisant'] },
  ),
  'Notice of assessment': form(
    ['Notice of assessment', 'Avis de cotisation'],
    [
      ['15000', 'Total income', 'Revenu total'],
      ['26000', 'Taxable income', 'Revenu imposable'],
      ['43500', 'Total payable', 'Total à payer'],
    ],
    { issuers: ['Canada Revenue Agency'], issuerLabel: ['Issued by', 'Émis par'], recipientLabel: ['Name', 'Nom'] },
  ),
  'Donation receipt': form(
    ['Official donation receipt for income tax purposes', "Reçu officiel de don aux fins de l'impôt sur le revenu"],
    [
      ['', 'Total amount received', 'Montant total reçu'],
      ['', 'Eligible amount of gift', 'Montant admissible du don'],
    ],
    {
      issuers: ['Sample Food Bank Society', 'Fondation Exemple'],
      issuerLabel: ['Charity', 'Organisme'],
      recipientLabel: ['Donated by', 'Donateur'],
    },
  ),
};

/** Papers that are no slips, most of which mention one. `{year}` and `{amount}` are filled in. The first line is a heading. */
export const NO_SLIPS = [
  'Statement of Earnings|Sample Potash Ltd.|Pay period ending December 18, {year}|Employment income  {amount}|CPP contributions  {amount}|EI insurable earnings  {amount}|Your T4 will be ready in February.',
  'Chequing Account Statement|Sample Credit Union|For March 1 to March 31, {year}|Opening balance  {amount}|RRSP contribution  {amount}|Interest paid  {amount}|Closing balance  {amount}',
  'Your {year} tax slips|Example Trust Company|We will mail these by the end of March, if they apply to you:|T5 Statement of Investment Income|T3 Statement of Trust Income Allocations and Designations|T5008 Statement of Securities Transactions|Please wait for all of them before you file.',
  'T4 Summary|Summary of Remuneration Paid|For the year ending December 31, {year}|Sample Potash Ltd.|Total number of T4 slips filed  12|Employment income  {amount}|Income tax deducted  {amount}',
  'Thank you for your gift|Sample Food Bank Society|We received your donation of {amount} on May 4, {year}.|This is not an official receipt for income tax purposes.|Your receipt will be issued in February.',
  'Notice of Assessment|Town of Sample|Property Assessment for {year}|Roll number 4410-220|Assessed value  {amount}|School division: public|You may appeal within 30 days.',
  'Invoice|Example Plumbing Ltd.|Date: June 9, {year}|Water heater  {amount}|Labour  {amount}|GST  {amount}|Total  {amount}',
  'TFSA Contribution Receipt|Sample Credit Union|Contribution date: April 2, {year}|Contribution amount  {amount}|Contributions to a TFSA are not deductible, unlike those to an RRSP.',
  'Official Prescription Receipt|Sample Pharmacy|Filled October 3, {year}|Drug cost  {amount}|Patient pays  {amount}|Keep this receipt for income tax purposes.',
  'Documents to bring|For your {year} return|T4 slips from each employer|Notice of assessment|RRSP contribution receipts|Donation receipts|Medical expenses',
  'Relevé de compte|Banque Exemple du Nord|Période du 1er au 30 juin {year}|Solde précédent  {amount}|Cotisation REER  {amount}|Nouveau solde  {amount}|Votre feuillet T5 suivra en février.',
  'Annual RRSP Statement|Specimen Securities Inc.|January 1 to December 31, {year}|Opening value  {amount}|Contributions  {amount}|Closing value  {amount}|This statement is not a tax receipt.',
];
