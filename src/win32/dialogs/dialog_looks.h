/* A dialog's colours. Windows documents no dark controls, so some are drawn here. */
#ifndef WIN32_DIALOG_LOOKS_H
#define WIN32_DIALOG_LOOKS_H

#include "win32/dialogs/dialog_plan.h"

void dialog_looks_apply(dialog *d);

/* As a dialog procedure answers. */
INT_PTR dialog_looks_handle(const dialog *d, UINT message, WPARAM wparam, LPARAM lparam);

#endif
