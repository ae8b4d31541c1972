export async function handle({ Records }) {
  for (const { messageId } of Records) console.log(`handled ${messageId}`);
}
