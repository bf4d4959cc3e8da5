/* Boards on which the rules for one and two numbers get stuck again and again. */
#ifndef GENERATOR_FIENDISH_H
#define GENERATOR_FIENDISH_H

#include "generator/staged.h"

staged_goal fiendish_goal(ms_size size);

#endif
