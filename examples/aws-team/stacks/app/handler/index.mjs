import { randomUUID } from "node:crypto";
import { env } from "node:process";
import { DynamoDBClient, PutItemCommand } from "@aws-sdk/client-dynamodb";

const client = new DynamoDBClient();

export async function handler(order) {
  const id = randomUUID();
  const item = { id: { S: id }, order: { S: JSON.stringify(order) } };
  await client.send(new PutItemCommand({ TableName: env.TABLE, Item: item }));
  return { id };
}
