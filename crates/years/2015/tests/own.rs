//! Each day's own tests. They lie in the days' folders, and are built as one program.

