#!/usr/bin/env node
import "../dist/grade.js";
