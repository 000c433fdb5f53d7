/** "08:00" as "8am", "17:30" as "5:30pm". */
function clock(time: string): string {
  const [hour = 0, minute = 0] = time.split(':').map(Number);
  return `${hour % 12 || 12}${minute ? time.slice(2) : ''}${hour < 12 ? 'am' : 'pm'}`;
}

export function weekdays({ opens, closes }: { opens: string; closes: string }): string {
  return `Mon-Fri ${clock(opens)}-${clock(closes)}`;
}
