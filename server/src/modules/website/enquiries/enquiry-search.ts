import { searchConditions } from '../../../graphql/search';

/** Seven to ten digits, however they are spaced, after any country code of 1. */
const PHONE_NUMBER = /(?<!\S)(?:\+?1[ .(-]*(?=(?:\d[ .)-]*){10}(?!\S)))?\(?((?:\d[ .)-]{0,2}){6,9}\d)(?!\S)/;

/** As `searchConditions`, but a phone number is found by its digits alone, in the phone field or in a message. */
export function enquirySearch(search: string | null | undefined): ({ $like: string } | { $re: string })[] {
  const words = searchConditions(search);
  const [typed, number] = PHONE_NUMBER.exec(search ?? '') ?? [];
  if (!typed || !number) return words;
  const digits = number.match(/\d/g) ?? [];
  return [{ $re: digits.join('[^[:alnum:]]{0,3}') }, ...searchConditions(search?.replace(typed, ' '))];
}
