// Jest passes over a `testTimeout` that a project sets, so the long suites set theirs here.
import { jest } from "@jest/globals";

jest.setTimeout(600_000);
