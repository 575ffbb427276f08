import type { TableDefinition } from '../../schema';
import { untilWrath, VANILLA_TO_WRATH } from '../eras';
import { defineTable } from '../notation/define-table';
import { enumOf, flags, key, prefixed } from '../notation/readings';
import { ANIMATION, soundId } from '../shared-readings';

const VEHICLE_FLAGS = flags(
  prefixed('VEHICLE_FLAG_', {
    0x1: 'No strafing = NO_STRAFE',
    0x2: 'No jumping = NO_JUMPING',
    0x4: 'Turns at full speed = FULLSPEEDTURNING',
    0x10: 'Can pitch = ALLOW_PITCHING',
    0x20: 'Pitches at full speed = FULLSPEEDPITCHING',
    0x40: 'Own pitch limits = CUSTOM_PITCH',
    0x400: 'Aim angle adjusts = ADJUST_AIM_ANGLE',
    0x800: 'Aim power adjusts = ADJUST_AIM_POWER',
    0x200000: 'Fixed in place = FIXED_POSITION',
  }),
);

const SEAT_FLAGS = flags(
  prefixed('VEHICLE_SEAT_FLAG_', {
    0x1: 'Entering animation = HAS_LOWER_ANIM_FOR_ENTER',
    0x2: 'Riding animation = HAS_LOWER_ANIM_FOR_RIDE',
    0x8: 'Animation on leaving = SHOULD_USE_VEH_SEAT_EXIT_ANIM_ON_VOLUNTARY_EXIT',
    0x200: 'Hides the passenger = HIDE_PASSENGER',
    0x400: 'Passenger can turn = ALLOW_TURNING',
    0x800: 'Controls the vehicle = CAN_CONTROL',
    0x1000: 'Can cast mount spells = CAN_CAST_MOUNT_SPELL',
    0x2000: 'Uncontrolled = UNCONTROLLED',
    0x4000: 'Can attack = CAN_ATTACK',
    0x8000: 'Animation on ejection = SHOULD_USE_VEH_SEAT_EXIT_ANIM_ON_FORCED_EXIT',
    0x40000: 'Vehicle animates on leaving = HAS_VEH_EXIT_ANIM_VOLUNTARY_EXIT',
    0x80000: 'Vehicle animates on ejection = HAS_VEH_EXIT_ANIM_FORCED_EXIT',
    0x100000: 'Passenger not selectable = PASSENGER_NOT_SELECTABLE',
    0x400000: 'Vehicle animates on entering = REC_HAS_VEHICLE_ENTER_ANIM',
    0x800000: 'Uses vehicle controls = IS_USING_VEHICLE_CONTROLS',
    0x1000000: 'Vehicle zoom = ENABLE_VEHICLE_ZOOM',
    0x2000000: 'Can enter and leave = CAN_ENTER_OR_EXIT',
    0x4000000: 'Can switch seats = CAN_SWITCH',
    0x8000000: 'Waits for the vehicle to enter = HAS_START_WARITING_FOR_VEH_TRANSITION_ANIM_ENTER',
    0x10000000: 'Waits for the vehicle to leave = HAS_START_WARITING_FOR_VEH_TRANSITION_ANIM_EXIT',
    0x20000000: "Casts the vehicle's spells = CAN_CAST",
    0x80000000: 'Can interact = ALLOWS_INTERACTION',
  }),
);

const SEAT_FLAGS_B = flags(
  prefixed('VEHICLE_SEAT_FLAG_B_', {
    0x2: 'Usable by force = USABLE_FORCED',
    0x8: 'Raid frames target the vehicle = TARGETS_IN_RAIDUI',
    0x20: 'Can be ejected = EJECTABLE',
    0x40: 'Usable by force (2) = USABLE_FORCED_2',
    0x100: 'Usable by force (3) = USABLE_FORCED_3',
    0x20000: 'Keeps the pet = KEEP_PET',
    0x2000000: 'Usable by force (4) = USABLE_FORCED_4',
    0x4000000: 'Can switch seats = CAN_SWITCH',
    0x80000000: "Vehicle in the player's frame = VEHICLE_PLAYERFRAME_UI",
  }),
);

function jump(way: 'Enter' | 'Exit'): string {
  const parts = [
    'PreDelay',
    'Speed',
    'Gravity',
    'MinDuration',
    'MaxDuration',
    'MinArcHeight',
    'MaxArcHeight',
  ];
  return parts.map((part) => `${way}${part}:float`).join(' ');
}

const RIDING = 'EnterAnimStart EnterAnimLoop RideAnimStart RideAnimLoop RideUpperAnimStart RideUpperAnimLoop';
const LEAVING = 'ExitAnimStart ExitAnimLoop ExitAnimEnd';
const CARRYING = 'VehicleEnterAnim VehicleExitAnim VehicleRideAnimLoop';

const BONE = 'The key bone that the animation plays on. −1 is the whole model.';

export const VEHICLE_TABLES: readonly TableDefinition[] = [
  defineTable({
    name: 'Vehicle',
    about: "How a vehicle steers and aims, and its seats. A creature's VehicleId is one of these.",
    label: ['{VehicleUIIndicatorID}', 'First seat: {SeatID_0}'],
    layouts: [
      {
        builds: '3.1.0.9767-4.3.4.15595',
        columns: `ID Flags TurnSpeed:float PitchSpeed:float PitchMin:float PitchMax:float SeatID[8]
          MouseLookOffsetPitch:float CameraFadeDistScalarMin:float CameraFadeDistScalarMax:float
          CameraPitchOffset:float FacingLimitRight:float FacingLimitLeft:float MsslTrgtTurnLingering:float
          MsslTrgtPitchLingering:float MsslTrgtMouseLingering:float MsslTrgtEndOpacity:float
          MsslTrgtArcSpeed:float MsslTrgtArcRepeat:float MsslTrgtArcWidth:float MsslTrgtImpactRadius[2]:float
          MsslTrgtArcTexture:string MsslTrgtImpactTexture:string MsslTrgtImpactModel[2]:string
          CameraYawOffset:float UiLocomotionType MsslTrgtImpactTexRadius:float VehicleUIIndicatorID
          PowerDisplayID[3]`,
      },
    ],
    columns: {
      Flags: untilWrath('How it moves and aims.', VEHICLE_FLAGS),
      TurnSpeed: 'In radians a second.',
      PitchSpeed: 'In radians a second.',
      PitchMin: 'How far down it aims, in radians.',
      PitchMax: 'How far up it aims, in radians.',
      SeatID: {
        about: "Its seats. A server's seat number is the place in this list.",
        reading: key('VehicleSeat'),
      },
      FacingLimitRight: 'How far it can turn, in radians.',
      FacingLimitLeft: 'How far it can turn, in radians.',
      MsslTrgtArcTexture:
        "The line that shows a missile's path while aiming. The MsslTrgt columns all shape it.",
      MsslTrgtImpactTexture: 'The mark on the ground where it will land.',
      VehicleUIIndicatorID: { about: 'The diagram of its seats.', reading: key('VehicleUIIndicator') },
      PowerDisplayID: {
        builds: VANILLA_TO_WRATH,
        about: 'Its power bar, such as steam or pyrite.',
        reading: key('PowerDisplay'),
      },
    },
    serverNames: { VehicleUIIndicatorID: 'm_uiSeatIndicatorType' },
  }),
  defineTable({
    name: 'VehicleSeat',
    about: 'Where a passenger sits, how they get on and off, and what they may do there.',
    label: ['Attachment {AttachmentID:stored}, {RideAnimLoop}', 'Attachment {AttachmentID:stored}'],
    layouts: [
      {
        builds: '3.3.5.12213-3.3.5.12340',
        columns: `ID Flags AttachmentID AttachmentOffset[3]:float ${jump('Enter')} ${RIDING} ${jump('Exit')} ${LEAVING}
          PassengerYaw:float PassengerPitch:float PassengerRoll:float PassengerAttachmentID ${CARRYING}
          VehicleEnterAnimBone VehicleExitAnimBone VehicleRideAnimLoopBone VehicleEnterAnimDelay:float
          VehicleExitAnimDelay:float VehicleAbilityDisplay EnterUISoundID ExitUISoundID UiSkin FlagsB
          CameraEnteringDelay:float CameraEnteringDuration:float CameraExitingDelay:float
          CameraExitingDuration:float CameraOffsetX:float CameraOffsetY:float CameraOffsetZ:float
          CameraPosChaseRate:float CameraFacingChaseRate:float CameraEnteringZoom:float CameraSeatZoomMin:float
          CameraSeatZoomMax:float`,
      },
    ],
    columns: {
      Flags: untilWrath('What the passenger may do, and which animations play.', SEAT_FLAGS),
      FlagsB: untilWrath('More of the same.', SEAT_FLAGS_B),
      AttachmentID: "The point of the vehicle's model that the seat is on. −1 is its origin.",
      AttachmentOffset: 'The x, y and z of the seat from that point, in yards.',
      ...Object.fromEntries(
        `${RIDING} ${LEAVING} ${CARRYING}`.split(' ').map((column) => [column, ANIMATION]),
      ),
      PassengerYaw: 'How the passenger is turned, in radians.',
      PassengerAttachmentID: "The point of the passenger's model that is held. −1 is its origin.",
      VehicleEnterAnimBone: BONE,
      VehicleExitAnimBone: BONE,
      VehicleRideAnimLoopBone: BONE,
      EnterUISoundID: soundId(),
      ExitUISoundID: soundId(),
      UiSkin: untilWrath(
        "The look of the vehicle's action bar.",
        enumOf({ [-1]: 'None', 0: 'Natural', 1: 'Mechanical' }),
      ),
    },
    serverNames: {
      AttachmentOffset_0: 'AttachmentOffsetX m_attachmentOffsetX',
      AttachmentOffset_1: 'AttachmentOffsetY m_attachmentOffsetY',
      AttachmentOffset_2: 'AttachmentOffsetZ m_attachmentOffsetZ',
    },
    dbdNames: {
      Flags: 'Field_3_3_5_12213_001',
      EnterPreDelay: 'Field_3_3_5_12213_004',
      ExitPreDelay: 'Field_3_3_5_12213_017',
      PassengerYaw: 'Field_3_3_5_12213_027',
      PassengerRoll: 'Field_3_3_5_12213_029',
      VehicleEnterAnimBone: 'Field_3_3_5_12213_034',
      VehicleRideAnimLoopBone: 'VehicleEnterAnimBone',
      VehicleEnterAnimDelay: 'Field_3_3_5_12213_037',
      VehicleExitAnimDelay: 'Field_3_3_5_12213_038',
      ExitUISoundID: 'Field_3_3_5_12213_041',
      FlagsB: 'Field_3_3_5_12213_043',
      CameraEnteringDelay: 'Field_3_3_5_12213_044',
      CameraEnteringDuration: 'Field_3_3_5_12213_045',
      CameraExitingDelay: 'Field_3_3_5_12213_046',
      CameraExitingDuration: 'Field_3_3_5_12213_047',
      CameraOffsetX: 'Field_3_3_5_12213_048',
      CameraOffsetY: 'Field_3_3_5_12213_049',
      CameraOffsetZ: 'Field_3_3_5_12213_050',
      CameraPosChaseRate: 'Field_3_3_5_12213_051',
      CameraFacingChaseRate: 'Field_3_3_5_12213_052',
      CameraEnteringZoom: 'Field_3_3_5_12213_053',
      CameraSeatZoomMin: 'Field_3_3_5_12213_054',
      CameraSeatZoomMax: 'Field_3_3_5_12213_055',
    },
  }),
  defineTable({
    name: 'VehicleUIIndicator',
    about: "The diagrams that show who is in which of a vehicle's seats.",
    label: ['{BackgroundTexture:file}'],
    layouts: [{ builds: '3.3.0.10958-4.3.4.15595', columns: 'ID BackgroundTexture:string' }],
    columns: {},
  }),
  defineTable({
    name: 'VehicleUIIndSeat',
    about: "Where each seat is drawn on a vehicle's diagram.",
    label: ['{VehicleUIIndicatorID}, seat {VirtualSeatIndex}'],
    layouts: [
      {
        builds: '3.3.0.10958-4.3.4.15595',
        columns: 'ID VehicleUIIndicatorID VirtualSeatIndex XPos:float YPos:float',
      },
    ],
    columns: {
      VehicleUIIndicatorID: key('VehicleUIIndicator'),
      XPos: 'From 0 at the left to 1 at the right.',
      YPos: 'From 0 at the top to 1 at the bottom.',
    },
  }),
];
