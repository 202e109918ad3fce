/* The kid's bullets. Each takes one state field, which is 0 while it is free. */
#pragma once

#include "kid-physics.h"

#define KID_MAX_BULLET_FIELD ((INT64_C (1) << 47) - 1)

/* A bullet flies in whole pixels, so rounding its place when it is fired changes no contact. */
typedef struct
{
  int x;
  int y;
  int direction;
  int frames_left;
} KidBullet;

KidBullet kid_bullet_unpack (int64_t field);
bool kid_bullet_meets (KidBullet bullet, const KidItem *item);

/* These take all the bullets' fields. */
void kid_bullets_fire (const KidRoom *room, const KidBody *kid, int64_t *fields);
void kid_bullets_fly (const KidRoom *room, int64_t *fields);
bool kid_bullets_are_close (const KidRoom *room, const KidBody *kid, const int64_t *fields);

/* jtool 1.3.5's bug. */
static inline bool
kid_keeps_platform (const KidRoom *room, const KidBody *kid, const int64_t *fields)
{
  return kid->on_platform && room->bullet_bug && kid_bullets_are_close (room, kid, fields);
}
