"""What is made to be taken away: worksheets and pictures."""
