#!/usr/bin/env node
import "../dist/fit.js";
