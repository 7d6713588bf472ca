"""What all formats share: opening a file or a folder, picking its format, and making a corpus."""
