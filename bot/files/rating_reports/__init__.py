"""What a federation is sent to rate a tournament: TRF for FIDE, and DBF files for US Chess."""
