start:
  - overall accuracy looked great but handwritten documents are often wrong
  - we turned off manual checks and bad payments went out
  - extractor scores high yet finance keeps finding mistakes
segments:
  - is 97 percent overall accuracy enough to drop human review
  - aggregate metric hides poor performance on one document type
  - what should i validate before fully automating extraction
  - how do i break error rates down per field and category
  - why is the average misleading for rare formats
  - is a tiny sample with no mistakes enough evidence
  - which parts of the pipeline are safe to auto approve
field-confidence:
  - should i get one score per document or one per field
  - how do i have the model say how sure it is of each value
  - a smudged amount slipped through with a high overall score
  - is it ok to average certainty across fields
  - point the checker at just the doubtful value
  - confidence number comes back outside the zero to one range
calibration:
  - how do i pick a confidence cutoff for human review
  - does a score of 0.9 mean ninety percent correct
  - what is calibration with a labeled validation set
  - compare model certainty against ground truth
  - should every field use the same threshold
  - do i need to retune cutoffs after changing the model or prompt
  - high and low scores are wrong equally often
routing:
  - we have too few reviewers to check every document
  - which extractions should go to a person first
  - how do i prioritize a growing manual review backlog
  - should self contradictory paperwork be reviewed even with a high score
  - is random selection a good use of limited checker capacity
  - can i lower the cutoff to shrink the queue
  - triage uncertain records to human operators
sampling:
  - how do i catch mistakes the model is confident about
  - what is stratified random sampling for
  - should we keep spot checking auto approved records
  - vendor changed their layout and nobody noticed the errors
  - monitor drift and new failure patterns after automating
  - estimate the true error rate of unreviewed output
  - rare document types never show up in our qa audit
raw-or-calibrated:
  - when can i trust an llm confidence score
  - why is confidence a trap for escalation but fine for extraction
  - difference between self reported and calibrated certainty
  - model is overconfident exactly when it is wrong
  - is routing by confidence the right exam answer or a distractor
  - does confidence calibration carry over from documents to code review
rule:
  - how do i design human in the loop review for extraction
  - when is it safe to reduce manual checking
  - how should confidence scores drive quality assurance
  - overview of measuring accuracy before and after automation
