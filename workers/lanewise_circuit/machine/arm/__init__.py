"""What AArch64 and Cortex-M4 share.

Both are lifted from their bits. SLEIGH only prints them: its p-code is opaque or wrong for many vector and DSP
instructions, and its text leaves some fields out.
"""
