import type { SlipKind } from '#common/files/slips';
import { phrases } from '#common/phrases';

export interface KindRules {
  kind: SlipKind;
  /** Matches the whole of a form's code, in capitals and without spaces or brackets. */
  code?: RegExp;
  titles: string[];
  /** Labels that the form has and that a mere mention of it would not. */
  fields: string[];
  /** Other documents have the same title, so it takes the code or the fields to be one. */
  commonTitle?: true;
  issuer?: string;
}

type Written = Omit<KindRules, 'kind' | 'titles' | 'fields'> & { titles: string; fields: string };

const WRITTEN: Record<SlipKind, Written> = {
  T4: {
    code: /^T4$/,
    titles: 'Statement of Remuneration Paid|État de la rémunération payée',
    fields: `Employment income|Revenus d'emploi|EI insurable earnings|Gains assurables|pensionable earnings
      |Province of employment|Province d'emploi|Pension adjustment|Employee's CPP contributions|Employee's EI premiums`,
  },
  T4A: {
    code: /^T4A$/,
    titles: `Statement of Pension, Retirement, Annuity, and Other Income|Statement of Pension, Retirement, Annuity
      |État du revenu de pension, de retraite, de rente ou d'autres sources|État du revenu de pension, de retraite`,
    fields: `Pension or superannuation|Prestations de retraite ou|Lump-sum payments|Paiements forfaitaires
      |Self-employed commissions|Fees for services|Honoraires ou autres sommes`,
  },
  'T4A(P)': {
    code: /^T4AP$/,
    titles: 'Statement of Canada Pension Plan Benefits|État des prestations du Régime de pensions du Canada',
    fields: `Taxable CPP benefits|Prestations imposables du RPC|Retirement benefit|Survivor benefit|Disability benefit
      |Prestation de survivant|Prestation d'invalidité|Death benefit`,
    issuer: 'Service Canada',
  },
  'T4A(OAS)': {
    code: /^T4A[O0]A[S5]$/,
    titles: 'Statement of Old Age Security|Relevé de la sécurité de la vieillesse|État de la sécurité de la vieillesse',
    fields: `Taxable pension paid|Gross pension paid|Net supplements paid|Overpayment recovered
      |Versement de pension imposable|Versement brut de pension|Versement net des suppléments`,
    issuer: 'Service Canada',
  },
  T4E: {
    code: /^T4E$/,
    titles: `Statement of Employment Insurance and Other Benefits|Statement of Employment Insurance
      |État des prestations d'assurance-emploi et autres prestations|État des prestations d'assurance-emploi`,
    fields: `Total benefits paid|Repayment rate|Regular and other benefits|Prestations totales versées
      |Taux de remboursement|Prestations régulières`,
    issuer: 'Service Canada',
  },
  T4RSP: {
    code: /^T4R[S5]P$/,
    titles: "Statement of RRSP Income|État du revenu provenant d'un REER",
    fields: `Annuity payments|Refund of premiums|Withdrawal and commutation|HBP withdrawal|LLP withdrawal
      |Remboursement de primes|Retrait et paiements de conversion|Paiements de rente`,
  },
  T4RIF: {
    code: /^T4R[IL1]F$/,
    titles: `Statement of Income From a Registered Retirement Income Fund|Statement of Income From a Registered Retirement
      |État du revenu provenant d'un fonds enregistré de revenu de retraite|État du revenu provenant d'un fonds enregistré`,
    fields: 'Taxable amounts|Excess amount|Montants imposables|Amounts deemed received|Montants réputés reçus',
  },
  T4FHSA: {
    code: /^T4FH[S5]A$/,
    titles: `First Home Savings Account Statement|État du compte d'épargne libre d'impôt pour l'achat d'une première propriété
      |État du compte d'épargne libre d'impôt pour l'achat`,
    fields:
      'Qualifying withdrawals|Retraits admissibles|Taxable withdrawals|Retraits imposables|Designated withdrawals',
    commonTitle: true,
  },
  T5: {
    code: /^T[5S]$/,
    titles: 'Statement of Investment Income|État des revenus de placements|État des revenus de placement',
    fields: `Interest from Canadian sources|Intérêts de source canadienne|amount of eligible dividends|Capital gains dividends
      |Montant réel des dividendes|Dividend tax credit|Recipient type`,
  },
  T3: {
    code: /^T3$/,
    titles: `Statement of Trust Income Allocations and Designations|Statement of Trust Income
      |État des revenus de fiducie (répartitions et attributions)|État des revenus de fiducie`,
    fields: `Trust year end|Beneficiary code|Code du bénéficiaire|Capital gains|Gains en capital|amount of eligible dividends
      |Montant réel des dividendes|cost base adjustment`,
  },
  T5008: {
    code: /^T[5S][0O][0O][8B]$/,
    titles: 'Statement of Securities Transactions|État des opérations sur titres',
    fields: `Proceeds of disposition|Cost or book value|Quantity of securities|Identification of securities
      |Produits de disposition|Coût ou valeur comptable|Quantité de titres`,
  },
  T5013: {
    code: /^T[5S][0O][1IL]3$/,
    titles: "Statement of Partnership Income|État des revenus d'une société de personnes",
    fields: `Partner code|Partner's share|Partnership account number|Tax shelter identification|Code de l'associé
      |Part de l'associé|Limited partner's business income`,
  },
  T5007: {
    code: /^T[5S][0O][0O]7$/,
    titles: 'Statement of Benefits|État des prestations',
    fields: `Workers' compensation benefits|Social assistance payments|Indemnités pour accidents du travail
      |Prestations d'assistance sociale|Report code`,
    commonTitle: true,
  },
  T2202: {
    code: /^T22[0O]2A?$/,
    titles: `Tuition and Enrolment Certificate|Certificat pour frais de scolarité et d'inscription
      |Tuition, Education, and Textbook Amounts Certificate`,
    fields: `Eligible tuition fees|Frais de scolarité admissibles|Name of program|Nom du programme|Student number
      |Number of months|Nombre de mois|designated educational institution`,
  },
  'RRSP receipt': {
    titles: `Registered Retirement Savings Plan Contribution Receipt|Retirement Savings Plan Contribution Receipt
      |Registered Retirement Savings Plan (RRSP) Contribution Receipt|RRSP Contribution Receipt|RSP Contribution Receipt
      |Retirement Savings Plan Receipt|RRSP Receipt|RSP Receipt|RRSP Tax Receipt|Reçu de cotisation REER
      |Reçu de cotisation à un REER|Reçu de cotisation au REER|Reçu de contribution REER|Reçu REER`,
    fields: `First 60 days|Remainder of|Contributor|Annuitant|60 premiers jours|Reste de l'année|Cotisant|Rentier
      |Contribution amount|Contribution period|Contract number|Plan number`,
  },
  'Notice of assessment': {
    titles: 'Notice of reassessment|Notice of assessment|Avis de nouvelle cotisation|Avis de cotisation',
    fields: `Canada Revenue Agency|Agence du revenu du Canada|We assessed your|We reassessed your|Tax assessment summary
      |RRSP deduction limit|Taxable income|Revenu imposable|Total payable|Nous avons établi|Social insurance number`,
    commonTitle: true,
    issuer: 'Canada Revenue Agency',
  },
  // Income Tax Regulations, section 3501, has each receipt say that it is official, and lists what it must show.
  'Donation receipt': {
    titles: `Official donation receipt for income tax purposes|Official receipt for income tax purposes
      |Official tax receipt for income tax purposes|Reçu officiel de don aux fins de l'impôt sur le revenu
      |Reçu officiel aux fins de l'impôt sur le revenu|Reçu officiel aux fins de l'impôt|Official donation receipt
      |Charitable donation receipt|Charitable tax receipt|Donation tax receipt|Donation receipt|Reçu officiel de don`,
    fields: `Eligible amount|Montant admissible|Registration n|Charitable registration|Charity n|d'enregistrement|Donor
      |Donateur|Donated by|charities-giving|bienfaisance|Date of donation|Donation received|Amount of gift|RR000`,
    commonTitle: true,
  },
};

export const KINDS: KindRules[] = Object.entries(WRITTEN).map(([kind, { titles, fields, ...rest }]) => ({
  ...rest,
  kind: kind as SlipKind,
  titles: phrases(titles),
  fields: phrases(fields),
}));

/** The headings of documents that share words or boxes with a slip, and are something else. */
export const LOOKALIKES =
  phrases(`Summary of Remuneration Paid|Sommaire de la rémunération payée|Summary of Pension, Retirement
  |Return of Investment Income|Summary of Trust Income|Trust Income Tax and Information Return|Return of Securities Transactions
  |Summary of Partnership Income|T4 Summary|T4A Summary|T5 Summary|T3 Summary|Income Tax and Benefit Return
  |Statement of Earnings|Earnings Statement|Pay Statement|Pay Stub|Record of Employment|Property Assessment
  |Statement of Fees, Commissions|Statement of Employee Profit-Sharing|Statement of Distributions from a Retirement
  |Statement of Amounts Paid or Credited|Statement of Farm-Support Payments`);

/** What a receipt says when it is not the official one. */
export const DISCLAIMERS =
  phrases(`not an official|not a tax receipt|not a donation receipt|not your official|not valid for income tax
  |n'est pas un reçu|receipt will be|receipt will follow|will receive an official|will send you an official
  |will be issued|sera envoyé|sera délivré`);
