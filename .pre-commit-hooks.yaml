- id: gatebook-verify
  name: gatebook verify
  description: Refuse a commit that edits or deletes a record, a note or an attachment.
  entry: gatebook verify --against HEAD --staged
  language: python
  pass_filenames: false
  # pre-commit lists no deleted file, so a filter on file names would let a deletion through.
  always_run: true
