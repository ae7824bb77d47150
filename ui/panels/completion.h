#pragma once

class QComboBox;
class QDialog;

namespace modescope {

/// An editable box lists the entries that begin with what is typed, and Enter still confirms its dialog.
/// Completing in place, as Qt does by itself, would turn a new "ball" into the known "ball, large".
void suggestWithoutCompleting(QComboBox& box, QDialog& dialog);

} // namespace modescope
