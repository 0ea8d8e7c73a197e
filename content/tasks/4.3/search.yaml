start:
  - claude adds chatter before the json and breaks my parser
  - asking for json only does not always work
  - trailing commas make json.loads fail on the reply
schema-as-tool:
  - most reliable way to get json back from claude
  - can i use function calling just to extract data
  - where in the response is the extracted record
  - do i have to send a tool result after an extraction
  - what does strict true do
  - should i use output_config.format or a tool
tool-choice:
  - model answers in prose instead of calling my function
  - what is the difference between auto and any
  - i have several schemas and do not know the document type
  - how do i make one particular tool run first
  - it keeps calling the same forced tool over and over
  - can i force a tool with thinking turned on
nullable-fields:
  - model makes up values that are not in the document
  - what should the schema do about missing information
  - optional versus nullable which one do i want
  - should every property be mandatory
  - told it not to guess and it still fills in the blank
  - reviewer always finds a problem even in clean code
open-enums:
  - document does not fit any of my categories
  - how do i leave room for types i have not thought of
  - when to use other and when to use unclear
  - classifier picks the nearest label when it cannot tell
  - fixed list of choices or free text
  - enum value came back with different capital letters
normalise:
  - day and month get swapped in extracted dates
  - european decimal commas are read wrongly
  - mixed units end up in the same column
  - where do i say how to standardize messy input formats
  - convert currencies and dates during extraction or afterwards
valid-is-not-correct:
  - json passes validation but the numbers are wrong
  - does a schema stop hallucinations
  - can i remove my checks now that output is structured
  - values end up in each other's fields
  - what kinds of mistake does strict mode not catch
worked-case:
  - sorting mixed incoming email into different record types
  - junk messages get extracted as if they were real documents
  - example of debugging an extraction schema
rule:
  - best practices for structured output
  - how should i design a schema for extraction
  - summary of getting dependable json with tool use
