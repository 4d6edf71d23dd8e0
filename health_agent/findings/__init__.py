"""What a history shows, as far as the evidence allows. The coach, the tools and the charts all read these. Pure."""
