/** Whether a place is in a Terraform module, whose spans stay in the files that it was converted from. */
export const isTerraformFile = (file: string): boolean => /\.(?:tf|tofu)(?:\.json)?$/.test(file);
